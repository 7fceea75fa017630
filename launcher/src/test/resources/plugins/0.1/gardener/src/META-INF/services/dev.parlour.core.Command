gardener.Gardener
