"""Finding layers in an OpenVINO graph by its structure, because each of torch's exporters names them differently."""

import openvino as ov


def get_bias_node(convolution: ov.Node) -> ov.Node:
    """Return the Add node that consumes the output of `convolution`."""
    return next(iter(convolution.output(0).get_target_inputs())).get_node()


def find_upstream_convolutions(output: ov.Output) -> tuple[list[ov.Node], list[ov.Node]]:
    """Return the nearest biased convolutions that `output` depends on, and the nodes between them and `output`."""
    convolutions = {}
    intermediate_nodes = {}
    pending_nodes = [output.get_node()]
    while pending_nodes:
        node = pending_nodes.pop()
        sources = [source.get_node() for source in node.input_values()]
        if node.get_type_name() == "Add" and "Convolution" in sources[0].get_type_name():
            convolutions[sources[0].get_name()] = sources[0]
        elif node.get_type_name() != "ShapeOf" and node.get_name() not in intermediate_nodes:
            intermediate_nodes[node.get_name()] = node
            pending_nodes += sources
    return list(convolutions.values()), list(intermediate_nodes.values())


def find_convolution_stack(last_node: ov.Node, kernel_sizes: tuple[int, ...]) -> list[ov.Node]:
    """Return the unbranched chain of ungrouped convolutions with `kernel_sizes` that ends in `last_node`, or []."""
    if not last_node.get_type_name().startswith("Convolution") or last_node.get_input_shape(1)[-1] != kernel_sizes[-1]:
        return []
    if len(kernel_sizes) == 1:
        return [last_node]
    convolutions, intermediate_nodes = find_upstream_convolutions(last_node.input_value(0))
    if len(convolutions) != 1 or any("Convolution" in node.get_type_name() for node in intermediate_nodes):
        return []
    preceding_stack = find_convolution_stack(convolutions[0], kernel_sizes[:-1])
    return [*preceding_stack, last_node] if preceding_stack else []
