"""Solves and plays many deals, on this machine or a cluster, and adds up how they ended."""
