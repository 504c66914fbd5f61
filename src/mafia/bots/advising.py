"""The server's self-play process: given a query and a number of games, prints each advice as a JSON line."""

import sys

import msgspec

from mafia.bots.balance import BalanceQuery, advise, rate


def main() -> None:
    query, games = msgspec.json.decode(sys.argv[1], type=BalanceQuery), int(sys.argv[2])
    for advice in advise(
        query.deck, lambda deck: rate(query.rules, deck, games, 0, own=query.own), query.own
    ):
        print(msgspec.json.encode(advice).decode(), flush=True)


if __name__ == "__main__":
    main()
