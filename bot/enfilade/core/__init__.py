"""Dice, procedures, odds and explanations. Pure, and knows no game."""
