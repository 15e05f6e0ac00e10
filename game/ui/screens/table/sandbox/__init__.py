"""The sandbox: tools that stand outside the rules, and with which assisted cards are played."""
