"""The Today tab: the first minute, the plan for the day, and the lessons."""
