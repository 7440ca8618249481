"""compose.yaml and the Kubernetes manifests, generated from the actor registry."""
