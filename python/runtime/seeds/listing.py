# For the model that plays inside this harness: it picks from the legal moves.

AGENT_INSTRUCTIONS = ""
AGENT_SETTINGS = {"tries": 3, "list_moves": "legal_actions" in globals()}
