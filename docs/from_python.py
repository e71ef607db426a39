"""Plays a random game through JPype, and prints each position's exact values. Argument: the jar."""

import random
import sys

import jpype
import jpype.imports

# Debian's JPype does not find its own jar. On other systems, the second entry is ignored.
jpype.startJVM(classpath=[sys.argv[1], "/usr/share/java/org.jpype.jar"])
# Python has a module named io, so Java's io.mancala needs another name.
jpype.imports.registerDomain("jio", alias="io")

from jio.mancala import Game, Side
from jio.mancala.rules import Rulesets
from jio.mancala.solver import Budget, Solver


class Environment:
    """One game at a time. Rewards and values are margins, for the player who moves."""

    def __init__(self, rules: str) -> None:
        self.start = Game.from_(Rulesets.parse(rules).start())
        self.game = self.start
        self.solver = Solver.create()

    def reset(self) -> list[int]:
        """Start again, and return the observation."""
        self.game = self.start
        return list(self.game.position().counts(self.game.toMove()))

    def legal_moves(self) -> list[int]:
        """Return the pits that may be played, counted from 1."""
        return [int(pit) for pit in self.game.legalMoves()]

    def step(self, pit: int) -> tuple[list[int], int, bool]:
        """Return the next player's observation, the mover's reward, and whether that ends it."""
        mover, sign = self.game.toMove(), self.sign()
        self.game = self.game.play(pit)
        position = self.game.position()
        if self.game.isOver():
            return list(position.counts(mover)), sign * int(position.margin()), True
        return list(position.counts(self.game.toMove())), 0, False

    def values(self) -> dict[int, int]:
        """Return, for each legal move, the final margin under perfect play."""
        solved = self.solver.solveMoves(self.game.position(), Budget.unlimited())
        return {int(pit): self.sign() * int(solved[pit].value()) for pit in solved}

    def sign(self) -> int:
        """Return what turns the library's margins, which are South's, into the mover's."""
        return 1 if self.game.toMove() == Side.SOUTH else -1


random.seed(1)
env = Environment("kalah:seeds=2")
observation, reward, done = env.reset(), 0, False
while not done:
    print(observation, env.values())
    observation, reward, done = env.step(random.choice(env.legal_moves()))
print("The last mover's reward:", reward)
