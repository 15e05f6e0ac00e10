"""Each module draws one part of the table and registers its controls."""
