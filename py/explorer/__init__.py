"""The page's program. Imports run one way: browser → exports → panels → state → timeline."""
