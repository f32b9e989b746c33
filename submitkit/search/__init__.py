"""Inputs → trials → the smallest failure. It knows no process and no style: see engine.py."""
