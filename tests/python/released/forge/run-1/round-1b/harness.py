
import random

def is_legal_action(board, action):
    return action in legal_actions(board)

def legal_actions(board):
    return ["[1]", "[2]", "[3]"]

def propose_action(board):
    return random.choice(legal_actions(board))

AGENT_SETTINGS = {"tries": 1}
AGENT_INSTRUCTIONS = ""


AGENT_INSTRUCTIONS += " Weigh what each move leads to, and pick the one that gains most."
