"""Mixed-precision support of a device."""

import torch


def has_bfloat16(device: torch.device) -> bool:
    """Return whether `device` supports bf16 in hardware. Emulation on a CPU is a hundred times slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return torch.cpu._is_avx512_bf16_supported()


def create_autocast_context(device: torch.device) -> torch.autocast:
    """Return a bf16 autocast context, if supported. bf16 has fp32's range, so gradients need no scaling."""
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device))
