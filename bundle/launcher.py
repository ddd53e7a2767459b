"""Where the bundle starts. The program also runs itself, as a worker and for the benchmark."""

import multiprocessing
import runpy
import sys

multiprocessing.freeze_support()

module = "trainer"
if sys.argv[1:2] == ["-m"] and sys.argv[2:] and sys.argv[2].split(".")[0] == "trainer":
    module = sys.argv[2]
    del sys.argv[1:3]
runpy.run_module(module, run_name="__main__", alter_sys=True)
