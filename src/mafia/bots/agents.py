"""The agents that ship with the game, and finding a user's own."""

from pkgutil import resolve_name

from mafia.bots.agent import Agent
from mafia.bots.random_play import RandomAgent
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart

AGENTS: dict[str, type[Agent]] = {"random": RandomAgent, "simple": Simple, "smart": Smart}


def find_agent(name: str) -> type[Agent]:
    """An agent by its name, or by an import path such as `my_bots:Grudge`. Raises LookupError."""
    if name in AGENTS:
        return AGENTS[name]
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError, ValueError, SyntaxError) as error:
        raise LookupError(str(error)) from error
    if not (isinstance(found, type) and issubclass(found, Agent)):
        raise LookupError(f"{name} is not a subclass of mafia.bots.Agent")
    return found
