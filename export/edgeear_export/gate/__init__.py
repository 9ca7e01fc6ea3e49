"""The gate: does a compiled stage answer as its source model does?"""
