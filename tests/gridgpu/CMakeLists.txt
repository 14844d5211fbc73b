# Tests of the kernels, their library and the gridgpu command.
