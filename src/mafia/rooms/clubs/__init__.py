"""Clubs: their logs, the commands that change them, their reports and their routes."""
