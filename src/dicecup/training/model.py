"""The network in PyTorch."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from dicecup.network.layers import SHAPES, SUREST, TURNS_ON, WORTH, Weights, trunk
from dicecup.network.menu import ACTIONS, BIDS, SLOTS


def use_one_thread() -> None:
    """So that a seed gives the same sums whatever the number of cores."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # such numbers are slow, and mean nothing here


def is_hidden(name: str) -> bool:
    """Whether a parameter is the matrix of a layer that is no output."""
    return name.endswith("weight") and "_" not in name and not name.startswith("holdings")


class Hidden(NamedTuple):
    bids: Tensor
    endings: Tensor


class Model(nn.ModuleDict):
    def __init__(self, seed: int = 0) -> None:
        super().__init__({name: nn.Linear(*shape) for name, shape in SHAPES.items()})
        generator = torch.Generator().manual_seed(seed)
        for name, parameter in self.named_parameters():
            if name.endswith("bias"):
                nn.init.zeros_(parameter)
            else:
                nn.init.orthogonal_(parameter, 1.0 if is_hidden(name) else 0.01, generator)

    @classmethod
    def of(cls, weights: Weights) -> "Model":
        model = cls()
        model.load_state_dict({name: torch.tensor(array) for name, array in weights.arrays.items()})
        return model

    def weights(self) -> Weights:
        return Weights({name: tensor.numpy().copy() for name, tensor in self.state_dict().items()})

    def hidden(self, table: Tensor, faces: Tensor) -> Hidden:
        return Hidden(*trunk(lambda name, rows: self[name](rows), torch.relu_, table, faces))

    def logits(self, hidden: Hidden, sensible: Tensor) -> Tensor:
        return self._head("policy", hidden).masked_fill(~sensible, -1e9)

    def truth(self, hidden: Hidden, prior: Tensor) -> Tensor:
        """For each action, the log-odds of what it turns on."""
        bids = self["bids_truth"](hidden.bids).flatten(1)
        endings = self["endings_truth"](hidden.endings)[:, TURNS_ON]
        sure = prior.clamp(SUREST, 1 - SUREST)
        return torch.cat([bids, endings], 1) + (sure / (1 - sure)).log()

    def worth(self, hidden: Hidden) -> Tensor:
        """[row, action, margin or winning, false or true]"""
        return self._head("worth", hidden).view(-1, ACTIONS, 2, 2)

    def worth_of(self, hidden: Hidden, actions: Tensor) -> Tensor:
        """`worth` for one action in each row, at a fraction of the cost."""
        rows, is_bid = torch.arange(len(actions)), actions < BIDS
        face = hidden.bids[rows, (actions // (2 * SLOTS)).clamp(max=5)]
        both = torch.cat([self["bids_worth"](face), self["endings_worth"](hidden.endings)], 1)
        place = torch.where(is_bid, actions % (2 * SLOTS), actions - BIDS + 2 * SLOTS)
        return both.view(len(rows), -1, WORTH)[rows, place].view(-1, 2, 2)

    def guess_cup(self, cup: Tensor, spread: Tensor) -> Tensor:
        return spread + self["holdings"](self["cup"](cup).relu()).view_as(spread)  # type: ignore[no-any-return]

    def _head(self, name: str, hidden: Hidden) -> Tensor:
        bids = self[f"bids_{name}"](hidden.bids).flatten(1)
        return torch.cat([bids, self[f"endings_{name}"](hidden.endings)], 1)
