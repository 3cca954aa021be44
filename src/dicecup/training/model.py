"""The network in PyTorch."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from dicecup.network.layers import EVENT_OF, SHAPES, WORTH, Weights, trunk
from dicecup.network.menu import ACTIONS, BIDS, SLOTS

_SUREST = 1e-4  # a chance is kept this far from 0 and 1 where its log-odds are taken


def use_one_thread() -> None:
    """Make PyTorch give the same sums for a seed, whatever the number of cores."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # such numbers are slow, and mean nothing here


def is_hidden_matrix(name: str) -> bool:
    """Return whether a parameter is the weight matrix of a hidden layer."""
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
                nn.init.orthogonal_(parameter, 1.0 if is_hidden_matrix(name) else 0.01, generator)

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
        """Return the log-odds of each action's event."""
        bids = self["bids_truth"](hidden.bids).flatten(1)
        endings = self["endings_truth"](hidden.endings)[:, EVENT_OF]
        sure = prior.clamp(_SUREST, 1 - _SUREST)
        return torch.cat([bids, endings], 1) + (sure / (1 - sure)).log()

    def worth(self, hidden: Hidden) -> Tensor:
        """Return prices, as [row, action, margin or winning logit, event false or true]."""
        return self._head("worth", hidden).view(-1, ACTIONS, 2, 2)

    def worth_of(self, hidden: Hidden, actions: Tensor) -> Tensor:
        """Return `worth` for one action in each row, at a fraction of the cost."""
        rows, is_bid = torch.arange(len(actions)), actions < BIDS
        face = hidden.bids[rows, (actions // (2 * SLOTS)).clamp(max=5)]
        both = torch.cat([self["bids_worth"](face), self["endings_worth"](hidden.endings)], 1)
        place = torch.where(is_bid, actions % (2 * SLOTS), actions - BIDS + 2 * SLOTS)
        return both.view(len(rows), -1, WORTH)[rows, place].view(-1, 2, 2)

    def guess_cup(self, rows: Tensor, prior: Tensor) -> Tensor:
        return prior + self["holdings"](self["cup"](rows).relu()).view_as(prior)  # type: ignore[no-any-return]

    def _head(self, name: str, hidden: Hidden) -> Tensor:
        bids = self[f"bids_{name}"](hidden.bids).flatten(1)
        return torch.cat([bids, self[f"endings_{name}"](hidden.endings)], 1)
