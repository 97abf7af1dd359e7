"""“Try it”: the computer plays a scenario many times, to tell whether it is fair."""
