from tests.actors.model.conftest import model

__all__ = ["model"]
