"""Texas Hold'em: hands, equity, outs, odds and opponents."""
