"""The only code that touches the browser: events in, paint out."""
