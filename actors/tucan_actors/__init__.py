"""The actors of TUCAN."""

import os

# With threads of its own, OpenBLAS can hang a process that forks while another thread multiplies matrices.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
