# For the model that plays inside this harness.

AGENT_INSTRUCTIONS = ""
AGENT_SETTINGS = {"tries": 3}
