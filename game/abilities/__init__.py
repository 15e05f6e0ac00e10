"""What a card can say, as typed data; and that data put into words."""
