"""How often each kind of trouble comes in one seed, and the record of what went wrong."""

from collections import Counter

# The chance of each at its worst: for a write or a read, a request, or a beat of the evening.
TROUBLES = {
    "write refused": 0.1,
    "write lost": 0.05,
    "answer to a write lost": 0.05,
    "write lands late": 0.04,
    "slow write": 0.1,
    "read fails": 0.3,
    "crash before a commit": 0.02,
    "crash after a commit": 0.02,
    "crash with a write under way": 0.02,
    "request dropped": 0.1,
    "request repeated": 0.3,
    "request delayed": 0.2,
    "update delayed": 0.1,
    "line cut": 0.15,
    "second tab": 0.4,
    "crash": 0.02,
    "graceful restart": 0.02,
    "second server": 0.02,
    "everyone away": 0.02,
}


class Broken(Exception):
    """A promise is broken. `promise` says which."""

    def __init__(self, promise, detail):
        super().__init__(f"{promise}: {detail}")
        self.promise = promise


class Weather:
    def __init__(self, chance):
        self.chance = chance
        self.calm = False
        self.seen = Counter()
        self.broken = None
        # Each seed goes without about half the troubles, so that the frequent ones cannot hide the rest.
        self._odds = {name: most * max(0, chance.uniform(-1, 1)) for name, most in TROUBLES.items()}

    def brings(self, trouble):
        if self.calm or self.chance.random() >= self._odds[trouble]:
            return False
        self.seen[trouble] += 1
        return True

    def expect(self, holds, promise, detail):
        """It does not raise, because the server would catch what is raised inside it, and go on."""
        if not holds and not self.broken:
            self.broken = Broken(promise, detail)
