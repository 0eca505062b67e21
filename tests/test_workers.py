from concurrent.futures import ThreadPoolExecutor

from toolkit.workers import own_executor


def test_every_thread_gets_the_same_pool():
    """Each job of the workbench has a thread, and new workers would learn the units anew."""
    with ThreadPoolExecutor(1) as other:
        assert other.submit(own_executor).result() is own_executor()
