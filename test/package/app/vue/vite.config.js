import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag === 'board-game';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
