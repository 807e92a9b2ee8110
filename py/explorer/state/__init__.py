"""What the reader has chosen, and the commands that change it. Nothing here draws."""
