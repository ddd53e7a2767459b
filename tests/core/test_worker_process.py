import os
import time
from contextlib import closing
from functools import partial
from itertools import count

import pytest

from trainer.core.errors import TrainerError
from trainer.core.worker_process import WorkerProcess


def test_results_and_errors_come_back_and_a_lost_process_is_named():
    with closing(WorkerProcess(lambda: None)) as worker:
        assert worker.run(os.getpid) == worker.run(os.getpid) != os.getpid()
        with pytest.raises(ZeroDivisionError):
            worker.run(partial(divmod, 1, 0))
        with pytest.raises(TrainerError, match="background process stopped"):
            worker.run(partial(os._exit, 1))
        assert worker.run(partial(divmod, 7, 2)) == (3, 1)


def test_giving_up_does_not_wait_for_the_work():
    def give_up():
        if next(calls):
            raise KeyboardInterrupt

    calls = count()
    with closing(WorkerProcess(give_up)) as worker:
        for work in (partial(time.sleep, 3600), partial(divmod, 7, 2)):
            with pytest.raises(KeyboardInterrupt):
                worker.run(work)
