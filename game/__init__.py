"""Grand Scheme, a tabletop for Magic's Archenemy variant.

Programs are offered the command line and position files (see docs/). Every Python module is internal.
"""

__version__ = "0.1.0"
