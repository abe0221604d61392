import torch

from fruit_perception.networks.architectures import build_network
from fruit_perception.networks.mobilevit import MobileViTv3, SeparableAttention
from fruit_perception.networks.selective_kernel import SelectiveKernel


def test_msw_has_modules_at_published_layers():
    network = build_network("msw-yolov8n-seg", 5)

    def find_layer_indices(module_class):
        return [layer.i for layer in network.model for module in layer.modules() if isinstance(module, module_class)]

    assert find_layer_indices(MobileViTv3) == [2, 4, 4, 6, 6, 8]
    assert find_layer_indices(SelectiveKernel) == [12, 15, 18]
    assert sum(weight.numel() for weight in network.parameters()) < 3.2e6


def test_separable_attention_matches_reference_formula():
    attention = SeparableAttention(8).eval()
    tokens = torch.randn(2, 8, 3, 5)
    scores = attention.query(tokens).exp()
    context = (scores * attention.key(tokens)).sum((2, 3), keepdim=True) / scores.sum((2, 3), keepdim=True)
    torch.testing.assert_close(attention(tokens), attention.output(attention.value(tokens) * context))


def test_selective_kernel_matches_softmax_over_branches():
    block = SelectiveKernel(8).eval()
    x = torch.randn(2, 8, 6, 6)
    branches = torch.stack([block.narrow(x), block.wide(x)])
    logit = block.select[:-1](branches.sum(0).mean((2, 3), keepdim=True))
    torch.testing.assert_close(block(x), (torch.stack([logit, 0 * logit]).softmax(0) * branches).sum(0))


def test_mobilevit_adds_fused_local_and_global_features_to_input():
    block = MobileViTv3(8).eval()
    x = torch.randn(1, 8, 4, 6)
    local = block.local(x)
    tokens = local.reshape(1, 8, 2, 2, 3, 2).mean((3, 5))
    tokens = tokens + block.attention(tokens)
    tokens = (tokens + block.feed_forward(tokens)).repeat_interleave(2, 2).repeat_interleave(2, 3)
    torch.testing.assert_close(block(x), x + block.fuse(torch.cat([local, tokens], 1)))
