"""Vanguard cards. The two numbers after a name are its hand and life modifiers."""
