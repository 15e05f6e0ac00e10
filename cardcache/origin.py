"""Which URLs may be requested."""

import logging
import os
from urllib.parse import urlsplit

logger = logging.getLogger(__name__)

SCRYFALL = "https://api.scryfall.com"
DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> tuple[str, str, int] | None:
    """Scheme, host and port; None for anything but a plain web address."""
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return None
    # URL parsers disagree about which host is meant when these characters come before the path.
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or set(parts.netloc) & set("@\\"):
        return None
    return parts.scheme, parts.hostname, DEFAULT_PORTS[parts.scheme] if port is None else port


def base_url_from_environment() -> str | None:
    """GRAND_SCHEME_SCRYFALL is a base URL or `off`; without it, Scryfall itself is used."""
    setting = os.environ.get("GRAND_SCHEME_SCRYFALL") or SCRYFALL
    return None if setting == "off" else setting


def usable(base_url: str | None) -> str | None:
    if base_url is not None and origin_of(base_url) is None:
        logger.warning("Downloads are off: %r is not a plain http:// or https:// address.", base_url)
        return None
    return base_url and base_url.rstrip("/")


def may_request(url: str, base_url: str) -> bool:
    """Scryfall keeps its scans on other hosts; a server of the user's own may not send us elsewhere."""
    origin = origin_of(url)
    if origin is None:
        return False
    return origin[0] == "https" if base_url == SCRYFALL else origin == origin_of(base_url)
