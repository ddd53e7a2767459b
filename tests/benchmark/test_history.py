from contextlib import closing

from trainer.benchmark.history import write_long_history
from trainer.store.database import FILE_NAME, Database
from trainer.store.log import decision_count


def test_a_history_is_added_to_a_log_that_has_decisions_already(tmp_path):
    write_long_history(tmp_path, 5)
    write_long_history(tmp_path, 5)
    with closing(Database(tmp_path / FILE_NAME)) as database:
        assert decision_count(database) == 10
