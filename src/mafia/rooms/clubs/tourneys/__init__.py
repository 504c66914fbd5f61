"""A club's tournaments: their seating, their judges' consoles and their standings."""
