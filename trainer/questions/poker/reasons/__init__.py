"""Why a hold'em play wins or loses, in sentences that rest on an evaluation's figures."""

from trainer.questions.poker.reasons.explanation import assumptions, explain

__all__ = ["assumptions", "explain"]
