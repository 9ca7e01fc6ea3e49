"""From unlabelled video and photos to a model-labelled data set."""
