"""What runs in the process that holds a Hugging Face model."""
