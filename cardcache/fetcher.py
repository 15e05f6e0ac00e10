"""Decides what is worth asking the server, asks it, and stores the answers."""

from itertools import islice

from cardcache.client import MOST_IDENTIFIERS, Client
from cardcache.database import Database
from cardcache.images import ImageFolder
from cardcache.keys import CardKey
from cardcache.printings import first_search, read_translations
from cardcache.records import read_records

SEARCHES = {"scheme": "t:scheme", "vanguard": "t:vanguard"}


def search_for(key: CardKey) -> str | None:
    """The search that finds this card; None if it is looked up by itself."""
    return SEARCHES.get(key.kind)


class Fetcher:
    def __init__(self, client: Client, database: Database, images: ImageFolder) -> None:
        self._client = client
        self._database = database
        self._images = images

    def needs_look_up(self, key: CardKey) -> bool:
        return bool(self._open_questions(key))

    def missing_scan_url(self, key: CardKey) -> str | None:
        """None if the scan is on disk or known to be absent."""
        url = self._database.image_url(key)
        if url is None or self._images.has(url) or self._database.answered_by(f"image {url}"):
            return None
        return url

    def look_up(self, keys: list[CardKey]) -> None:
        """Make one search, or ask for one batch, most urgent first. The keys share their `search_for`."""
        questions = {text: identifier for key in keys for text, identifier in self._open_questions(key).items()}
        batch = dict(islice(questions.items(), MOST_IDENTIFIERS))
        if not batch:
            return
        search = search_for(keys[0])
        cards = self._client.search(search) if search else self._client.collection(list(batch.values()))
        self._database.store(self._client.base_url, batch, read_records(cards))

    def needs_translation(self, key: CardKey) -> bool:
        is_wanted = bool(key.language and key.folded_name) and key.kind == "card"
        return is_wanted and self._database.answered_by(_translation_question(key)) != self._client.base_url

    def translate(self, keys: list[CardKey]) -> int:
        """Make one search, for the most urgent. Returns how many of the keys, which share a language, are settled."""
        query, asked = first_search(filter(self.needs_translation, keys))
        if not asked:
            return len(keys)
        language = asked[0].language
        self._database.store_printings(language, read_translations(self._client.search(query), language))
        self._database.store(self._client.base_url, map(_translation_question, asked))
        return keys.index(asked[-1]) + 1

    def download(self, key: CardKey) -> None:
        url = self.missing_scan_url(key)
        if url is None:
            return
        content = self._client.download(url)
        if content is None:
            self._database.store(self._client.base_url, [f"image {url}"])
        else:
            self._images.save(url, content)

    def _open_questions(self, key: CardKey) -> dict[str, dict[str, str]]:
        return {text: identifier for text, identifier in self._questions(key).items() if self._is_open(text, key)}

    def _questions(self, key: CardKey) -> dict[str, dict[str, str]]:
        """Each question as the database notes it, and as /cards/collection takes it."""
        if search := search_for(key):
            return {f"search {search}": {}}
        if key.kind == "token":
            return {f"id {token_id}": {"id": token_id} for token_id in self._database.token_ids(key)}
        return {f"name {key.folded_name}": {"name": key.front_face}} if key.folded_name else {}

    def _is_open(self, question: str, key: CardKey) -> bool:
        server = self._database.answered_by(question)
        if server in (None, self._client.base_url):
            return server is None
        # Another server's misses and links are no use here, but a scan that it gave us is.
        url = self._database.image_url(key)
        return url is None or not self._images.has(url)


def _translation_question(key: CardKey) -> str:
    return f"{key.language} {key.folded_name}"
