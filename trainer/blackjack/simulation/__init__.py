"""Playing many rounds, and the bets, winnings and risks that follow from them."""
