"""How much of a server one room, or one address, may use. docs/quotas.md states the limits."""
