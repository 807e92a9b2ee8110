"""Pure functions from the state to what the page should show."""
