"""Gymnasium environments of every family."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from .batch import Batch, Step
from .game import Game
from .rules import Rules, RulesLike

if TYPE_CHECKING:
    from .aec import AECEnv


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """`num_envs` games on `device`, which is "cpu", "cuda" or "cuda:N". Other keywords are those of `Rules`.

    `arrays` is "numpy", "torch" or "cupy"; on a GPU, all arrays stay there. With `copy=False`, a step writes over the
    arrays of the one before. In word games an action picks one of the `candidates` best-scoring moves.

    `info` has "action_mask", "game" (its number), "seat" (who moves next), "winner", and in word games "features".
    With several seats the reward is the first seat's less the others', and `info["rewards"]` has each seat's own.
    """

    def __init__(
        self,
        rules: RulesLike = None,
        num_envs: int = 1,
        *,
        device: object = "cpu",
        arrays: str | None = None,
        candidates: int = 32,
        threads: int = 0,
        copy: bool = True,
        **changes: Any,
    ) -> None:
        self.batch = Batch(Rules(rules, **changes), num_envs, candidates, device, arrays, threads, copy)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = self.batch.games
        self.plane_names, self.feature_names = self.batch.plane_names, self.batch.feature_names
        self.single_observation_space = spaces.Box(0, 255, self.batch.planes, np.uint8)
        self.single_action_space = spaces.Discrete(self.batch.actions)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.all, self.none = (self.batch.arrays.empty((self.num_envs,), "bool") for _ in range(2))
        self.all[:], self.none[:] = True, False

    def info_of(self, step: Step) -> dict[str, Any]:
        info = {"action_mask": step.masks, "game": step.numbers, "seat": step.seats, "winner": step.winners}
        if self.feature_names:
            info["features"] = step.features
        if self.batch.seats > 1:
            info["rewards"] = step.rewards
        return info | {f"_{key}": self.all for key in info}  # Gymnasium's way to say which games have a key

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Deals games 0 to `num_envs` - 1 of `seed`, the same that `run` plays."""
        if options:
            raise ValueError(f"reset takes no options, so not {', '.join(options)}")
        super().reset(seed=seed)
        step = self.batch.reset(seed, self.np_random)
        return step.observations, self.info_of(step)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """An illegal action raises `IllegalMove`, and no game moves."""
        step = self.batch.step(actions)
        rewards = step.rewards[:, 0]
        for seat in range(1, self.batch.seats):
            rewards = rewards - step.rewards[:, seat]
        return step.observations, rewards, step.ended, self.none, self.info_of(step)

    def replay(self, game: int, actions: Iterable[Any]) -> Game:
        """The episode whose `info["game"]` is `game`, after these actions: a `Game` to draw, play on or save."""
        return self.batch.replay(game, actions)


class Moves(spaces.Discrete[np.int64]):
    """Actions whose `sample` is legal unless it is given a mask. Such a sample stands for any move at all, so if the
    game has changed since it was drawn, one that is legal now takes its place."""

    legal: Any = None
    drawn: Any = None

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is not None or probability is not None or self.legal is None:
            return super().sample(mask, probability)
        self.drawn = action = super().sample(self.legal.view(np.int8))
        return action

    def now(self, action: Any) -> Any:
        if action is None or action is not self.drawn or self.legal[action]:
            return action
        moves = np.flatnonzero(self.legal)
        return moves[action % len(moves)]


class Env(gymnasium.Env[Any, Any]):
    """One game on the CPU, with the keywords and the `info` of `VectorEnv`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, rules: RulesLike = None, *, render_mode: str | None = None, **keywords: Any) -> None:
        self.games = VectorEnv(rules, 1, device="cpu", arrays="numpy", **keywords)
        self.render_mode = render_mode
        self.observation_space = self.games.single_observation_space
        self.action_space = self.moves = Moves(self.games.batch.actions)
        self.actions: list[int] = []
        self.is_playing = False

    def first_of(self, info: dict[str, Any]) -> dict[str, Any]:
        self.moves.legal = info["action_mask"][0].copy()
        own = {key: value[0] for key, value in info.items() if not key.startswith("_")}
        return own | {"action_mask": own["action_mask"].view(np.int8)}  # as `sample` takes it

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        observations, info = self.games.reset(seed=seed, options=options)
        self.actions, self.is_playing = [], True
        return observations[0], self.first_of(info)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self.is_playing:
            raise gymnasium.error.ResetNeeded("no game is in play; call reset")
        action = self.moves.now(action)
        observations, rewards, ended, _, info = self.games.step([action])
        self.actions.append(int(action))
        self.is_playing = not ended[0]
        return observations[0], float(rewards[0]), bool(ended[0]), False, self.first_of(info)

    def game(self) -> Game:
        """The episode so far, to draw, play on or save."""
        return self.games.replay(0, self.actions)

    def render(self) -> Any:
        return str(self.game()) if self.render_mode == "ansi" else None


def make_vec(rules: RulesLike = None, num_envs: int = 1, **keywords: Any) -> VectorEnv:
    """A Gymnasium vector environment; see `VectorEnv`."""
    return VectorEnv(rules, num_envs, **keywords)


def make_aec(rules: RulesLike = None, **keywords: Any) -> "AECEnv":
    """A PettingZoo environment for two or more players; see `inksparrow.aec.AECEnv`."""
    from .aec import AECEnv  # PettingZoo is optional

    return AECEnv(rules, **keywords)


for _name, _rules in {"Meld": "meld", "Crossword": "crossword", "Pairs": "pairs", "Game": None}.items():
    gymnasium.register(
        f"inksparrow/{_name}-v0",
        entry_point="inksparrow.env:Env",
        vector_entry_point="inksparrow.env:VectorEnv",
        kwargs={"rules": _rules},
    )
