"""The host of the party game Mafia."""
