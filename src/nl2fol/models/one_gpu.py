"""Training uses one GPU in each process. `accelerate launch` starts a process for each GPU."""


class OneGpu:
    """Mixed into `TrainingArguments`, so that the Trainer never wraps a model in `DataParallel`.

    That would multiply the batch, and our models' hooks would hand every copy the first GPU's tensors.
    """

    @property
    def n_gpu(self) -> int:
        return min(super().n_gpu, 1)  # type: ignore[misc]
