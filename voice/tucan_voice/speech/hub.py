"""Model files from Hugging Face, which is asked only for what is not on disk yet."""

from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from tucan_contracts.errors import Unavailable


def fetched(repository: str, name: str) -> Path:
    try:
        cached = try_to_load_from_cache(repository, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(repository, name))
    except Exception as error:
        raise Unavailable(f"{name} of {repository} could not be downloaded ({type(error).__name__}).") from None
