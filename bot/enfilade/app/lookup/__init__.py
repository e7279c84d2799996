"""Answering questions about the rules."""
