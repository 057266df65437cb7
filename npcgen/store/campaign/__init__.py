"""A campaign on disk: a folder of YAML files, changed only in whole steps that can be undone."""
