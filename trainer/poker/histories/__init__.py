"""Reading hand histories into `HandRecord`s. Start at `reader.read_histories`."""
