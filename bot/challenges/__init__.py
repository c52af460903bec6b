"""The rules of games and challenges: no Discord types, no database."""
